/* The kernel of processors that have no SSE2. */
#define SS_PLAIN_LANES
#define THIS_KERNEL plain_kernel
#include "plan/batch/kernel_body.h"
