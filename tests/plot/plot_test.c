#include "plot/plot.h"
#include "support/suite.h"

#include <expat.h>
#include <stdlib.h>

/* The chart's text, once expat has found it well formed. The chart is released. */
static char *finish(struct fab_plot *plot)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    fab_plot_write(plot, stream);
    fclose(stream);
    fab_plot_free(plot);

    XML_Parser parser = XML_ParserCreate(NULL);
    ck_assert_int_eq(XML_Parse(parser, text, (int)size, 1), XML_STATUS_OK);
    XML_ParserFree(parser);
    ck_assert_ptr_null(strstr(text, "nan"));
    return text;
}

static struct fab_plot *chart(const char *name, bool logarithmic)
{
    return fab_plot_create(&(struct fab_plot_setup){name, "x", "y", &name, 1, logarithmic});
}

START_TEST(names_stay_text)
{
    char *text = finish(chart("<script>&\x01\xff\xef\xbf\xbf]]>", false));
    assert_contains(text, "&#60;script&#62;&#38;");
    free(text);
}
END_TEST

START_TEST(a_long_series_is_thinned_and_keeps_its_peak)
{
    struct fab_plot *plot = chart("population", false);
    for (int i = 0; i <= 1000000; i++) {
        fab_plot_add(plot, 0, i, i == 500001 ? 800 : i % 7);
    }
    char *text = finish(plot);
    size_t points = 0;
    for (const char *at = text; *at != '\0'; at++) {
        points += *at == ',';
    }
    ck_assert_uint_le(points, FAB_PLOT_POINTS + 2);
    assert_contains(text, " 350.0,50.0");
    free(text);
}
END_TEST

START_TEST(a_logarithmic_axis_starts_at_zero)
{
    struct fab_plot *plot = chart("score", true);
    fab_plot_add(plot, 0, 1, 0);
    fab_plot_add(plot, 0, 2, 1000000);
    char *text = finish(plot);
    assert_contains(text, " 80.0,420.0");
    assert_contains(text, " 620.0,50.0");
    assert_contains(text, ">1M<");
    free(text);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, names_stay_text);
    tcase_add_test(tests, a_long_series_is_thinned_and_keeps_its_peak);
    tcase_add_test(tests, a_logarithmic_axis_starts_at_zero);
}
