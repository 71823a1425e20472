lab_sources += files(
  'clip.c',
  'clip_pack.c',
  'json_list.c',
  'reconstruction.c',
  'record.c',
  'recording.c',
  'rlg.c',
  'ssr_read.c',
  'ssr_write.c',
  'trace.c',
  'v5_replay.c',
  'v5_tick.c',
)
