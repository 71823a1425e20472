lab_sources += files('checkpoint.c', 'cluster.c', 'gate.c', 'recipe.c', 'trainer.c')

# Learning need not give the same bits everywhere, so its sums may be taken in any order.
learning_settings = lab_settings + {'dependencies': [lab_deps, internal_headers]}
loose_math = ['-ffp-contract=fast', '-ffinite-math-only', '-fassociative-math', '-fno-signed-zeros', '-fno-trapping-math']
instruction_sets = {'base': []}
if host_machine.cpu_family().startswith('x86')
  instruction_sets += {'avx2': ['-mavx2', '-mfma']}
endif
if host_machine.cpu_family() == 'x86_64' and not windows
  instruction_sets += {'avx512': ['-mavx512bw', '-mfma', '-mprefer-vector-width=512']}
endif
learning = [static_library('learning', 'model.c', 'optimizer.c', 'worker.c', c_args: loose_math, kwargs: learning_settings)]
foreach name, flags : instruction_sets
  named = '-DTHESE_NUMERICS=@0@_numerics'.format(name)
  learning += static_library(name, 'numerics.c', c_args: [loose_math, flags, named], kwargs: learning_settings)
endforeach
