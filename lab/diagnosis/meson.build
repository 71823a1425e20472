lab_sources += files(
  'diagnosis.c',
  'examples.c',
  'goal_cause.c',
  'kept_matches.c',
  'lost_time.c',
  'recorded_play.c',
  'review.c',
  'scouting.c',
  'series_review.c',
  'starts.c',
  'topics.c',
)
