/* Where a classic module keeps its drivers. userData points to a slot, because it holds garbage if
 * the host has not called Create, and a slot can be recognised without following the pointer.
 *
 * One module may play many matches on many threads, so a slot is taken in one atomic step. */
#ifndef SS_ABI_CLASSIC_SLOTS_H
#define SS_ABI_CLASSIC_SLOTS_H

#include "abi/driver.h"

#ifdef _MSC_VER
long _InterlockedExchange(long volatile *target, long value);
#pragma intrinsic(_InterlockedExchange)
typedef volatile long slot_flag;
#define EXCHANGE_FLAG _InterlockedExchange
#else
#include <stdatomic.h>
typedef atomic_long slot_flag;
#define EXCHANGE_FLAG atomic_exchange
#endif

typedef struct slot {
    slot_flag taken;
    driver *holder;
} slot;

/* Only the pages in use take memory. */
static slot slots[1 << 16];

/* NULL if all are taken. */
static inline slot *take_slot(void)
{
    for (slot *each = slots; each < slots + COUNT_OF(slots); each++)
        if (!each->taken && !EXCHANGE_FLAG(&each->taken, 1))
            return each;
    return NULL;
}

static inline void release_slot(slot *place)
{
    place->holder = NULL;
    EXCHANGE_FLAG(&place->taken, 0);
}

/* NULL unless `user_data` is a slot that is in use. */
static inline slot *slot_at(const void *user_data)
{
    uintptr_t offset = (uintptr_t)user_data - (uintptr_t)slots;
    if (offset >= sizeof slots || offset % sizeof *slots != 0)
        return NULL;
    slot *place = &slots[offset / sizeof *slots];
    return place->taken ? place : NULL;
}

#endif
