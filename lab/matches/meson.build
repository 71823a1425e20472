lab_sources += files('hosted_game.c', 'match.c', 'match_json.c', 'pace.c', 'replay.c')
