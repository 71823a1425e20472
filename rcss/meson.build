subdir('lib')

rcss_program = {
  'c_args': '-DSIMUROSOT_VERSION="@0@"'.format(meson.project_version()),
  'install': true,
}

# The prefix keeps it apart from the server's own rcssclient.
rcss_client = executable(
  'simurosot-rcssclient',
  'program.c',
  'client/advice.c',
  'client/console.c',
  'client/describe.c',
  'client/editor.c',
  'client/main.c',
  'client/relay.c',
  'client/talk.c',
  dependencies: [rcss_dep, lab_dep, dependency('libedit', include_type: 'system')],
  kwargs: rcss_program,
)

rcss_tactics = static_library(
  'tactics',
  'team/mind.c',
  'team/motion.c',
  'team/off_ball.c',
  'team/on_ball.c',
  dependencies: rcss_dep,
)
rcss_team = executable(
  'simurosot-rcssteam',
  'program.c',
  'team/main.c',
  'team/player.c',
  link_with: rcss_tactics,
  dependencies: [rcss_dep, lab_dep, dependency('threads')],
  kwargs: rcss_program,
)

foreach program : [rcss_client, rcss_team]
  custom_target(
    output: program.name() + '.1',
    command: [find_program('../tools/man-page'), program],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endforeach

executable('example-player', '../examples/rcss/player.c', dependencies: rcss_dep)
