/* The vnc display, judged by libvncclient. */
#include "console/rig.h"
#include "settings/settings.h"

#include <poll.h>
#include <rfb/rfbclient.h>

enum { PIXELS = FAB_SCREEN_WIDTH * FAB_SCREEN_HEIGHT, RGB = 0xFFFFFF };

static int32_t port_of(const struct rig *rig)
{
    struct fab_error error;
    const int32_t port = fab_console_set_vnc(rig->console, true, &error);
    ck_assert_msg(port >= 5900, "%s", error.message);
    return port;
}

static rfbClient *connect_to(int32_t port, const char *encodings)
{
    rfbEnableClientLogging = FALSE;
    rfbClient *viewer = rfbGetClient(8, 3, 4);
    viewer->format.redShift = 16;
    viewer->format.blueShift = 0;
    viewer->appData.useRemoteCursor = TRUE;
    viewer->appData.encodingsString = encodings;
    viewer->serverHost = strdup("127.0.0.1");
    viewer->serverPort = port;
    ck_assert(rfbInitClient(viewer, NULL, NULL));
    return viewer;
}

static rfbClient *connect_viewer(const struct rig *rig, const char *encodings)
{
    return connect_to(port_of(rig), encodings);
}

static const uint32_t *picture_of(rfbClient *viewer)
{
    while (viewer->buffered > 0 || WaitForMessage(viewer, 0) > 0) {
        ck_assert(HandleRFBServerMessage(viewer));
    }
    return (const uint32_t *)viewer->frameBuffer;
}

static uint32_t pixel_of(rfbClient *viewer, int32_t x, int32_t y)
{
    return picture_of(viewer)[y * FAB_SCREEN_WIDTH + x] & RGB;
}

static bool shows_the_frame(rfbClient *viewer, struct rig *rig)
{
    const uint32_t *seen = picture_of(viewer);
    const uint32_t *drawn = fab_canvas_pixels(rig->canvas);
    for (size_t i = 0; i < PIXELS; i++) {
        if ((seen[i] & RGB) != drawn[i]) {
            return false;
        }
    }
    return true;
}

static void tap(rfbClient *viewer, uint32_t keysym)
{
    SendKeyEvent(viewer, keysym, TRUE);
    SendKeyEvent(viewer, keysym, FALSE);
}

static const char *const encodings[] = {"raw", "zrle", "hextile"};

START_TEST(a_viewer_sees_every_pixel_and_the_last_of_many_frames)
{
    struct rig rig = rig_open(FAB_DISPLAY_VNC);
    rig_present(&rig);
    rfbClient *viewer = connect_viewer(&rig, encodings[_i]);
    ck_assert_str_eq(viewer->desktopName, "Rig");
    turn_until(&rig, shows_the_frame(viewer, &rig));
    ck_assert_uint_eq(pixel_of(viewer, 100, 50), 0xFF8010);
    for (uint32_t shade = 0; shade <= 20; shade++) {
        rig.background = FAB_RGB(shade);
        rig_present(&rig);
    }
    turn_until(&rig, shows_the_frame(viewer, &rig));
    ck_assert_uint_eq(pixel_of(viewer, 639, 479), 20);
    rig_close(&rig);
}
END_TEST

START_TEST(keys_and_mouse_arrive_and_nothing_sticks)
{
    struct rig rig = rig_open(FAB_DISPLAY_VNC);
    rfbClient *viewer = connect_viewer(&rig, "raw");
    SendKeyEvent(viewer, XK_1, TRUE);
    SendKeyEvent(viewer, XK_exclam, FALSE);
    SendKeyEvent(viewer, XK_D, TRUE);
    SendPointerEvent(viewer, 5, 6, rfbWheelDownMask);
    SendPointerEvent(viewer, 321, 123, rfbButton3Mask);
    turn_until(&rig, (rig.held & BIT(FAB_ALTCLICK)) != 0);
    ck_assert_uint_eq(rig.held, BIT(FAB_RIGHT) | BIT(FAB_ALTCLICK));
    ck_assert_uint_eq(rig.ever_pressed, rig.held | BIT(FAB_SLOT1) | BIT(FAB_WHEELDOWN));
    ck_assert(rig.pointer_x == 321 && rig.pointer_y == 123);
    rfbClientCleanup(viewer);
    turn_until(&rig, rig.held == 0);
    rig_close(&rig);
}
END_TEST

START_TEST(the_panel_shows_to_the_viewer_but_not_in_the_frame)
{
    struct rig rig = rig_open(FAB_DISPLAY_VNC);
    rfbClient *viewer = connect_viewer(&rig, "raw");
    tap(viewer, XK_F2);
    turn_until(&rig, pixel_of(viewer, 60, 430) == 0x1D4C8F);
    ck_assert_uint_eq(fab_canvas_pixels(rig.canvas)[430 * FAB_SCREEN_WIDTH + 60], 0x204060);

    fab_console_end_frame(rig.console, 8, 1);
    turn_until(&rig, pixel_of(viewer, 420, 412) == 0xFF3B30); /* LEDR0 */
    turn_until(&rig, pixel_of(viewer, 206, 436) == 0xFF7A5C); /* the middle bar of HEX0 */

    SendPointerEvent(viewer, 563, 442, rfbButton1Mask); /* KEY0 */
    turn_until(&rig, rig.held == BIT(FAB_KEY0));
    SendPointerEvent(viewer, 244, 442, 0);
    SendPointerEvent(viewer, 244, 442, rfbButton1Mask); /* SW9 */
    SendPointerEvent(viewer, 244, 442, 0);
    turn_until(&rig, rig.held == BIT(FAB_SW9));

    SendPointerEvent(viewer, 100, 440, rfbButton1Mask); /* drag it to the top */
    SendPointerEvent(viewer, 100, 0, rfbButton1Mask);
    SendPointerEvent(viewer, 100, 0, 0);
    turn_until(&rig, pixel_of(viewer, 60, 30) == 0x1D4C8F);
    tap(viewer, XK_F2);
    turn_until(&rig, shows_the_frame(viewer, &rig));
    ck_assert_uint_eq(rig.ever_pressed, BIT(FAB_KEY0) | BIT(FAB_SW9));
    rig_close(&rig);
}
END_TEST

START_TEST(a_rebound_key_works_and_is_stored)
{
    struct rig rig = rig_open(FAB_DISPLAY_VNC);
    rfbClient *viewer = connect_viewer(&rig, "raw");
    fab_console_rebind(rig.console, FAB_A);
    tap(viewer, XK_j);
    turn_until(&rig, !fab_console_is_rebinding(rig.console));
    ck_assert_str_eq(fab_console_key_name(rig.console, FAB_A), "J");
    SendKeyEvent(viewer, XK_j, TRUE);
    turn_until(&rig, rig.held == BIT(FAB_A));

    struct fab_error error;
    struct fab_settings stored;
    ck_assert(fab_console_set_volume(rig.console, 3, &error));
    ck_assert(fab_settings_load(&stored, &error));
    ck_assert(stored.volume == 3 && stored.bindings.keys[FAB_A][0] == KEY_J);
    rig_close(&rig);
}
END_TEST

/* It asks for far more than a socket holds, and reads none of it. */
START_TEST(a_viewer_that_stops_reading_stalls_neither_frames_nor_closing)
{
    struct rig rig = rig_open(FAB_DISPLAY_VNC);
    rfbClient *viewer = connect_viewer(&rig, "raw");
    for (uint32_t frame = 0; frame < 100; frame++) {
        SendFramebufferUpdateRequest(viewer, 0, 0, FAB_SCREEN_WIDTH, FAB_SCREEN_HEIGHT, FALSE);
        rig.background = FAB_RGB(frame);
        rig_present(&rig);
        rig_turn(&rig);
    }
    ck_assert_uint_eq(fab_canvas_pixels(rig.canvas)[0], 99);
    rig_close(&rig);
}
END_TEST

/* Of this process's listening sockets on a port: how many there are, all on loopback. */
static int32_t count_listeners(int32_t port)
{
    int32_t count = 0;
    for (int fd = 0; fd < 256; fd++) {
        union {
            struct sockaddr any;
            struct sockaddr_in four;
            struct sockaddr_in6 six;
        } address = {0};
        int listening = 0;
        getsockopt(fd, SOL_SOCKET, SO_ACCEPTCONN, &listening, &(socklen_t){sizeof listening});
        if (listening != 0 && getsockname(fd, &address.any, &(socklen_t){sizeof address}) == 0) {
            ck_assert(address.any.sa_family == AF_INET
                          ? address.four.sin_addr.s_addr == htonl(INADDR_LOOPBACK)
                          : IN6_IS_ADDR_LOOPBACK(&address.six.sin6_addr));
            count += ntohs(address.four.sin_port) == port;
        }
    }
    return count;
}

START_TEST(it_listens_on_loopback_at_the_next_free_port_until_switched_off)
{
    struct fab_error error;
    struct rig first = rig_open(FAB_DISPLAY_NONE);
    struct rig second = {.console = fab_console_open(&(struct fab_console_options){0}, &error)};
    const int32_t port = port_of(&first);
    ck_assert_int_ne(port_of(&second), port);
    ck_assert_int_ge(count_listeners(port), 1);

    rfbClient *viewer = connect_viewer(&first, "raw");
    SendKeyEvent(viewer, XK_space, TRUE);
    turn_until(&first, first.held == BIT(FAB_A));
    ck_assert_int_eq(fab_console_set_vnc(first.console, false, &error), 0);
    ck_assert_int_eq(count_listeners(port), 0);
    turn_until(&first, first.held == 0);

    viewer = connect_viewer(&first, "raw");
    turn_until(&first, pixel_of(viewer, 100, 50) == 0xFF8010);
    rig_close(&second);
    rig_close(&first);
}
END_TEST

static void expect_hang_up(int caller)
{
    ssize_t got = 1;
    for (char bytes[512]; got > 0; got = read(caller, bytes, sizeof bytes)) {
        ck_assert_msg(poll(&(struct pollfd){caller, POLLIN, 0}, 1, 30000) == 1,
                      "the server does not hang up");
    }
    close(caller);
}

START_TEST(a_web_page_is_turned_away)
{
    struct rig rig = rig_open(FAB_DISPLAY_VNC);
    const int page = ConnectClientToTcpAddr(htonl(INADDR_LOOPBACK), port_of(&rig));
    dprintf(page, "GET / HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost\r\n"
                  "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                  "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
    expect_hang_up(page);
    rig_close(&rig);
}
END_TEST

/* As from `echo hi | nc`, by someone who wonders whether the port is open. */
START_TEST(a_few_stray_bytes_do_not_stop_the_server)
{
    struct rig rig = rig_open(FAB_DISPLAY_VNC);
    const int caller = ConnectClientToTcpAddr(htonl(INADDR_LOOPBACK), port_of(&rig));
    dprintf(caller, "hi\n");
    shutdown(caller, SHUT_WR);
    expect_hang_up(caller);
    rfbClient *viewer = connect_viewer(&rig, "raw");
    turn_until(&rig, pixel_of(viewer, 100, 50) == 0xFF8010);
    rig_close(&rig);
}
END_TEST

/* What `fabricade ctl get` answers, as a number. */
static double player_x(void)
{
    char line[256] = "";
    FILE *answer = popen("fabricade ctl get player.x | jq .value", "re");
    ck_assert_ptr_nonnull(fgets(line, sizeof line, answer));
    pclose(answer);
    return strtod(line, NULL);
}

START_TEST(a_viewer_sees_the_platformer_and_plays_it)
{
    setenv("ALSA_CONFIG_PATH", "/dev/null", 1);
    setenv("FABRICADE_SOCKET", scratch_path("socket").text, 1);
    FILE *game = popen("fabricade play platformer --display vnc --frames 7200 2>&1", "re");
    char line[512];
    const char *forward = NULL;
    while (forward == NULL) {
        ck_assert_ptr_nonnull(fgets(line, sizeof line, game));
        forward = strstr(line, "ssh -L ");
    }
    rfbClient *viewer = connect_to((int32_t)strtol(forward + strlen("ssh -L "), NULL, 10), "zrle");
    while (pixel_of(viewer, 5, 5) == 0) {
        usleep(10000);
    }
    const double start = player_x();
    tap(viewer, XK_Return);
    SendKeyEvent(viewer, XK_Right, TRUE);
    while (player_x() < start + 100) {
        picture_of(viewer);
        usleep(100000);
    }
    ck_assert_int_eq(system("fabricade ctl quit"), 0);
    ck_assert_int_eq(pclose(game), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, a_viewer_sees_every_pixel_and_the_last_of_many_frames, 0,
                        FAB_COUNT(encodings));
    tcase_add_test(tests, keys_and_mouse_arrive_and_nothing_sticks);
    tcase_add_test(tests, the_panel_shows_to_the_viewer_but_not_in_the_frame);
    tcase_add_test(tests, a_web_page_is_turned_away);
    tcase_add_test(tests, a_few_stray_bytes_do_not_stop_the_server);
    tcase_add_test(tests, a_viewer_sees_the_platformer_and_plays_it);
    tcase_add_test(tests, a_rebound_key_works_and_is_stored);
    tcase_add_test(tests, a_viewer_that_stops_reading_stalls_neither_frames_nor_closing);
    tcase_add_test(tests, it_listens_on_loopback_at_the_next_free_port_until_switched_off);
}
