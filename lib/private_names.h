/* The static library's internal functions share one name space with the team that links it. The
 * build includes this before every file of ours that may call them, so that no name of a team's can
 * clash with one, in this release or a later one. */
#ifndef SS_PRIVATE_NAMES_H
#define SS_PRIVATE_NAMES_H

#define ball_against_robot ss_detail_ball_against_robot
#define ball_in_goal ss_detail_ball_in_goal
#define begin_cycle ss_detail_begin_cycle
#define begin_period ss_detail_begin_period
#define begin_shoot_out ss_detail_begin_shoot_out
#define body_touches_area ss_detail_body_touches_area
#define body_touches_circle ss_detail_body_touches_circle
#define bounce_ball ss_detail_bounce_ball
#define collide_robots ss_detail_collide_robots
#define collide_with_walls ss_detail_collide_with_walls
#define correct_formation ss_detail_correct_formation
#define correct_middle ss_detail_correct_middle
#define correct_v5 ss_detail_correct_v5
#define driver_free ss_detail_driver_free
#define driver_new ss_detail_driver_new
#define driver_period ss_detail_driver_period
#define driver_place ss_detail_driver_place
#define driver_reset ss_detail_driver_reset
#define driver_step ss_detail_driver_step
#define end_kick ss_detail_end_kick
#define find_neighbours ss_detail_find_neighbours
#define follow_ruling ss_detail_follow_ruling
#define frame_of ss_detail_frame_of
#define heads_into_goal ss_detail_heads_into_goal
#define host_physics ss_detail_host_physics
#define infer_wheels ss_detail_infer_wheels
#define judge_kick ss_detail_judge_kick
#define judge_middle ss_detail_judge_middle
#define judge_v5 ss_detail_judge_v5
#define nearest_wall ss_detail_nearest_wall
#define offer_link ss_detail_offer_link
#define order_restart ss_detail_order_restart
#define pitch_change_ends ss_detail_pitch_change_ends
#define pitch_init ss_detail_pitch_init
#define pitch_place ss_detail_pitch_place
#define pitch_set ss_detail_pitch_set
#define pitch_step ss_detail_pitch_step
#define referee_init ss_detail_referee_init
#define referee_judge ss_detail_referee_judge
#define referee_restarted ss_detail_referee_restarted
#define resolve_contact ss_detail_resolve_contact
#define resolve_contact_pair ss_detail_resolve_contact_pair
#define restart_between ss_detail_restart_between
#define robot_on_ball ss_detail_robot_on_ball
#define robots_touch ss_detail_robots_touch
#define sane_pose ss_detail_sane_pose
#define scoreboard_observe ss_detail_scoreboard_observe
#define scoreboard_period ss_detail_scoreboard_period
#define scoreboard_show ss_detail_scoreboard_show
#define sensing_begin ss_detail_sensing_begin
#define sensing_command ss_detail_sensing_command
#define sensing_observe ss_detail_sensing_observe
#define sensing_placement ss_detail_sensing_placement
#define shoot_out_is_over ss_detail_shoot_out_is_over
#define step_bodies ss_detail_step_bodies
#define turned_frame ss_detail_turned_frame
#define v5_event_of ss_detail_v5_event_of
#define v5_judge ss_detail_v5_judge
#define v5_read_field ss_detail_v5_read_field
#define v5_read_formation ss_detail_v5_read_formation
#define v5_read_judge ss_detail_v5_read_judge
#define v5_read_placement ss_detail_v5_read_placement
#define v5_write_poses ss_detail_v5_write_poses
#define v5_write_wheels ss_detail_v5_write_wheels
#define world_at_rest ss_detail_world_at_rest

#endif
