if windows
  shared_module('rig', 'real_host/rig.c', kwargs: module_settings + {'include_directories': '../tools'})
endif
if not with_host or get_option('tests').disabled()
  subdir_done()
endif
test_environment = {'SIMUROSOT_DATA': meson.project_build_root()}
subdir('bench')
