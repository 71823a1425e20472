#include "matches/pace.h"

#include "os/system.h"

void time_calls(call_pace paces[2], ss_rules rules, long cycle, const record_detail *detail)
{
    for (colour side = YELLOW; side <= BLUE && !detail->whistled; side++) {
        call_pace *own = &paces[side];
        double seconds = detail->call_seconds[side];
        own->calls++;
        if (seconds <= cycle_seconds(rules))
            continue;
        own->slow_calls++;
        own->slow_seconds += seconds;
        own->slowest_cycle = seconds > own->slowest ? cycle : own->slowest_cycle;
        own->slowest = greater(own->slowest, seconds);
    }
}

bool is_too_slow(const call_pace *own)
{
    return own->slow_calls >= 10 && own->slow_calls * (machine_is_busy() ? 2 : 100) >= own->calls;
}
