host_sources += files(
  'comparison.c',
  'junit.c',
  'page.c',
  'plot.c',
  'report.c',
  'standings.c',
  'tournament_pages.c',
)
embedded_files += files('page/head.html', 'page/replay.html', 'page/replay.js')
