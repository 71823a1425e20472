lab_sources += files('comparison.c', 'series.c', 'series_play.c', 'standings.c')
