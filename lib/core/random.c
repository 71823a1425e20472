/* The SplitMix64 generator of Steele, Lea and Flood. */
#include <simurosot/random.h>

uint64_t ss_random_bits(ss_random *random)
{
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

ss_random ss_random_start(uint64_t seed, uint64_t stream)
{
    ss_random random = {seed};
    random.state = ss_random_bits(&random) + stream;
    random.state = ss_random_bits(&random);
    return random;
}

double ss_random_between(ss_random *random, double low, double high)
{
    double fraction = (double)(int32_t)(ss_random_bits(random) >> 33) / 2147483648.0;
    return low + (high - low) * fraction;
}

/* A sum of four uniform numbers: it needs no logarithm, whose last bit differs between C
 * libraries. */
double ss_random_normal(ss_random *random)
{
    uint64_t bits = ss_random_bits(random);
    int sum = 0;
    for (int shift = 0; shift < 64; shift += 16)
        sum += (int)((bits >> shift) & 0xFFFF);
    return (sum - 2 * 65535) * (1.7320508075688772 / 65536);
}
