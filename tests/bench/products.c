/* The matrix products of learning, by our kernel and by a BLAS on one thread. */
#include <cblas.h>
#include <stdio.h>

#include "os/system.h"
#include "training/model.h"

typedef struct product {
    const char *name;
    int rows, depth, columns;
    bool transposed;
} product;

static double seconds_for(const product *shape, float *matrices[3], bool by_blas)
{
    int width = shape->transposed ? shape->rows : shape->depth;
    strided a = {matrices[0], shape->transposed ? 1 : width, shape->transposed ? width : 1};
    double start = seconds_now();
    for (int i = 0; i < 10; i++)
        if (by_blas)
            cblas_sgemm(CblasRowMajor, shape->transposed ? CblasTrans : CblasNoTrans, CblasNoTrans,
                        shape->rows, shape->columns, shape->depth, 1, a.at, width, matrices[1],
                        shape->columns, 1, matrices[2], shape->columns);
        else
            best_numerics()->add_product(matrices[2], a, matrices[1], shape->rows, shape->depth,
                                         shape->columns);
    return seconds_now() - start;
}

int main(void)
{
    static const product shapes[] = {{"gradient of a first layer", 128, 64, 128, true},
                                     {"the same, many rows at once", 128, 1024, 128, true},
                                     {"gradient of a last layer", 96, 64, 32, true},
                                     {"backward through a layer", 64, 96, 128, false},
                                     {"the optimizer's Gram matrix", 128, 256, 128, true}};
    float *matrices[3];
    for (int i = 0; i < COUNT_OF(matrices); i++)
        matrices[i] = allocate_aligned((size_t)1024 * 256, sizeof(float));
    printf("%-30s%10s%10s%8s   (10^9 multiplications a second)\n", "", "ours", "BLAS", "ratio");
    for (const product *shape = shapes; shape < shapes + COUNT_OF(shapes); shape++) {
        double best[2] = {HUGE_VAL, HUGE_VAL};
        for (int round = 0; round < 200; round++)
            best[round % 2] = lesser(best[round % 2], seconds_for(shape, matrices, round % 2));
        double work = 1e-8 * shape->rows * shape->depth * shape->columns;
        printf("%-30s%10.1f%10.1f%8.2f\n", shape->name, work / best[0], work / best[1],
               best[1] / best[0]);
    }
    for (int i = 0; i < COUNT_OF(matrices); i++)
        free_aligned(matrices[i]);
    return 0;
}
