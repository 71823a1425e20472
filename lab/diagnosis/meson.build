lab_sources += files(
  'diagnosis.c',
  'goal_cause.c',
  'kept_matches.c',
  'lost_time.c',
  'recorded_play.c',
  'review.c',
  'review_json.c',
  'scouting.c',
  'series_review.c',
  'sources.c',
  'starts.c',
  'topics.c',
)
