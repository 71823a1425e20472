lab_sources += files(
  'game_settings.c',
  'host_config.c',
  'ini_file.c',
  'journal.c',
  'json_fields.c',
  'migrations.c',
  'names.c',
  'network_file.c',
  'project.c',
  'scenario.c',
  'scenario_draw.c',
)
