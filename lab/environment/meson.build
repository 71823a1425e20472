lab_sources += files('batch.c', 'curriculum.c', 'defences.c', 'environment.c', 'episode.c', 'episode_start.c', 'rewards.c')
