/* A 64-bit fingerprint, to tell runs and files apart. It is no defence against forgery. */
#ifndef LAB_TEXT_HASH_H
#define LAB_TEXT_HASH_H

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define HASH_START UINT64_C(0xCBF29CE484222325)

static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t at = 0; at < size; at += 8) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + at, size - at < 8 ? size - at : 8);
        hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
        hash ^= hash >> 32;
    }
    return hash;
}

typedef struct hash_text {
    char text[17];
} hash_text;

static inline hash_text show_hash(uint64_t hash)
{
    hash_text shown;
    snprintf(shown.text, sizeof shown.text, "%016" PRIx64, hash);
    return shown;
}

#endif
