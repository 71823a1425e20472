# Paths are relative to the package file, so that an installed tree can be moved.
up_to_prefix = '.'
foreach folder : get_option('libdir').split('/')
  up_to_prefix = up_to_prefix / '..'
endforeach
foreach name : ['simurosot-config.cmake', 'simurosot-config-version.cmake']
  configure_file(
    input: name + '.in',
    output: name,
    format: 'cmake@',
    configuration: {
      'INCLUDE_FROM_LIBDIR': up_to_prefix / get_option('includedir'),
      'EXACT_MATH': ';'.join(exact_math),
      'POINTER_SIZE': cc.sizeof('void *'),
      'VERSION': meson.project_version(),
    },
    install_dir: get_option('libdir') / 'cmake/simurosot',
  )
endforeach
