executable('arc-target', 'arc_target.c', dependencies: simurosot_dep)
shared_module('team', 'team.c', kwargs: module_settings)
executable('branch', 'branch.c', dependencies: simurosot_dep)
shared_module('steered', 'steered.c', kwargs: module_settings)
