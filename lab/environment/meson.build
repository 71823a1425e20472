lab_sources += files('batch.c', 'curriculum.c', 'environment.c', 'episode.c', 'episode_start.c', 'rewards.c')
