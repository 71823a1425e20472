# Meson builds for one platform at a time, so each Windows build is nested in this one.
windows_builds = []
foreach platform, prefix : {'win32': 'i686', 'win64': 'x86_64'}
  mingw = find_program(prefix + '-w64-mingw32-gcc', required: get_option('windows'))
  if mingw.found() and not windows
    folder = meson.project_build_root() / platform
    windows_builds += custom_target(
      output: platform + '.log',
      command: [find_program('build'), platform, folder, get_option('werror').to_string()],
      capture: true,
      build_always_stale: true,
      build_by_default: true,
    )
    meson.add_install_script(find_program('install'), folder, resource_dir / platform)
  endif
endforeach
