/* SDL2 three ways: its software renderer from sheets, the same with a texture for each picture,
 * and the fastest that it can do, which is run-length blits with no renderer in between. */
#include "peer.h"

#include <SDL.h>

struct state {
    SDL_Surface *screen;
    SDL_Renderer *renderer;
    bool in_sheets;
    void *pictures[]; /* textures or surfaces, of a picture or a sheet each */
};

static struct state *open_screen(const struct pictures *pictures, bool with_renderer)
{
    struct state *state =
        need(calloc(1, sizeof *state + pictures->count * sizeof(void *)), "calloc");
    state->screen = need(SDL_CreateRGBSurfaceWithFormat(0, FAB_SCREEN_WIDTH, FAB_SCREEN_HEIGHT, 32,
                                                        SDL_PIXELFORMAT_XRGB8888),
                         "SDL's screen");
    if (with_renderer) {
        SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
        state->renderer = need(SDL_CreateSoftwareRenderer(state->screen), "SDL's renderer");
    }
    return state;
}

static SDL_Surface *surface_of(uint32_t *pixels, int32_t count, uint32_t format)
{
    return need(SDL_CreateRGBSurfaceWithFormatFrom(pixels, SCENE_SIDE, count * SCENE_SIDE, 32,
                                                   SCENE_SIDE * 4, format),
                "an SDL surface");
}

static SDL_Texture *texture_of(const struct state *state, SDL_Surface *surface)
{
    SDL_Texture *texture =
        need(SDL_CreateTextureFromSurface(state->renderer, surface), "an SDL texture");
    SDL_FreeSurface(surface);
    return texture;
}

static SDL_Surface *keyed_surface(uint32_t *pixels)
{
    SDL_Surface *surface = surface_of(pixels, 1, SDL_PIXELFORMAT_XRGB8888);
    SDL_SetColorKey(surface, SDL_TRUE, 0);
    SDL_SetSurfaceRLE(surface, 1);
    return surface;
}

static void *open_sheets(const struct pictures *pictures)
{
    struct state *state = open_screen(pictures, true);
    state->in_sheets = true;
    for (int32_t first = 0; first < pictures->count; first += SHEET_PICTURES) {
        state->pictures[first / SHEET_PICTURES] = texture_of(
            state, surface_of(pictures->pixels[first], SHEET_PICTURES, SDL_PIXELFORMAT_ARGB8888));
    }
    return state;
}

static void *open_keyed(const struct pictures *pictures)
{
    struct state *state = open_screen(pictures, true);
    for (int32_t index = 0; index < pictures->count; index++) {
        state->pictures[index] = texture_of(state, keyed_surface(pictures->pixels[index]));
    }
    return state;
}

static void *open_surfaces(const struct pictures *pictures)
{
    struct state *state = open_screen(pictures, false);
    for (int32_t index = 0; index < pictures->count; index++) {
        state->pictures[index] = keyed_surface(pictures->pixels[index]);
    }
    return state;
}

static void copy(void *opened, int32_t picture, int32_t x, int32_t y)
{
    const struct state *state = opened;
    const SDL_Rect place = {x, y, SCENE_SIDE, SCENE_SIDE};
    if (state->in_sheets) {
        SDL_RenderCopy(
            state->renderer, state->pictures[picture / SHEET_PICTURES],
            &(SDL_Rect){0, picture % SHEET_PICTURES * SCENE_SIDE, SCENE_SIDE, SCENE_SIDE}, &place);
    } else {
        SDL_RenderCopy(state->renderer, state->pictures[picture], NULL, &place);
    }
}

static const uint32_t *render(void *opened, const struct scene *scene)
{
    const struct state *state = opened;
    SDL_SetRenderDrawColor(state->renderer, SCENE_BACKGROUND >> 16 & 255,
                           SCENE_BACKGROUND >> 8 & 255, SCENE_BACKGROUND & 255, 255);
    SDL_RenderClear(state->renderer);
    walk_scene(scene, opened, copy);
    SDL_RenderFlush(state->renderer);
    return state->screen->pixels;
}

static void blit(void *opened, int32_t picture, int32_t x, int32_t y)
{
    const struct state *state = opened;
    SDL_BlitSurface(state->pictures[picture], NULL, state->screen, &(SDL_Rect){.x = x, .y = y});
}

static const uint32_t *blit_all(void *opened, const struct scene *scene)
{
    const struct state *state = opened;
    SDL_FillRect(state->screen, NULL, SCENE_BACKGROUND);
    walk_scene(scene, opened, blit);
    return state->screen->pixels;
}

const struct peer sdl_sheets_peer = {"SDL2 renderer, sheets", open_sheets, render};
const struct peer sdl_keyed_peer = {"SDL2 renderer, a texture each", open_keyed, render};
const struct peer sdl_surface_peer = {"SDL2 run-length blits", open_surfaces, blit_all};
