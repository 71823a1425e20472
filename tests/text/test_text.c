#include "support.h"

#include <jansson.h>
#include <string.h>

#include "os/system.h"
#include "text/text.h"

START_TEST(plain_keeps_characters_and_marks_everything_else)
{
    static const char *const cases[][2] = {{"球队 é 😀", "球队 é 😀"},
                                           {"a\tb\x1B[0m\x7F", "a?b?[0m?"},
                                           {"\xC2\x9B", "??"},           /* A C1 control. */
                                           {"\xC7\xF2\xB6\xD3", "????"}, /* GBK. */
                                           {"\xC0\xAF", "??"},           /* An overlong slash. */
                                           {"\xED\xA0\x80", "???"}, /* Half of a UTF-16 pair. */
                                           {"\xE7\x90-\xE7\x90", "?\?-??"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        plain_text found = plain(cases[i][0]);
        ck_assert_str_eq(found.text, cases[i][1]);
    }
}
END_TEST

START_TEST(plain_makes_any_bytes_fit_for_json)
{
    ss_random random = ss_random_start(1, 0);
    for (int round = 0; round < 200; round++) {
        char bytes[2100] = {0};
        for (int i = 0; i < 1900 + round; i++)
            bytes[i] = "\xE7\x90\x83\xF0\x9F\xC3x"[ss_random_bits(&random) % 7];
        json_t *text = json_string(plain(bytes).text);
        ck_assert_uint_eq(json_string_length(text), strnlen(bytes, 2047));
        json_decref(text);
    }
}
END_TEST

START_TEST(names_convert_and_are_cut_between_characters)
{
    char name[16];
    to_utf8("GB18030", "\xC7\xF2\xB6\xD3", 4, name, sizeof name);
    ck_assert_str_eq(name, "球队");
    to_utf8("UTF-16LE", "\x03\x74\x1F\x96", 4, name, 6);
    ck_assert_str_eq(name, "球");
}
END_TEST

int main(void)
{
    return RUN_TESTS(plain_keeps_characters_and_marks_everything_else,
                     plain_makes_any_bytes_fit_for_json,
                     names_convert_and_are_cut_between_characters);
}
