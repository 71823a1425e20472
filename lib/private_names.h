/* The static library's internal functions share one name space with the team that links it. The
 * build includes this before every file of ours that may call them, so that no name of a team's can
 * clash with one, in this release or a later one. */
#ifndef SS_PRIVATE_NAMES_H
#define SS_PRIVATE_NAMES_H

#define ball_against_robot ss_detail_ball_against_robot
#define bounce_ball ss_detail_bounce_ball
#define collide_robots ss_detail_collide_robots
#define collide_with_walls ss_detail_collide_with_walls
#define driver_free ss_detail_driver_free
#define driver_new ss_detail_driver_new
#define driver_place ss_detail_driver_place
#define driver_reset ss_detail_driver_reset
#define driver_step ss_detail_driver_step
#define find_neighbours ss_detail_find_neighbours
#define frame_of ss_detail_frame_of
#define host_physics ss_detail_host_physics
#define infer_wheels ss_detail_infer_wheels
#define nearest_wall ss_detail_nearest_wall
#define offer_link ss_detail_offer_link
#define resolve_contact ss_detail_resolve_contact
#define resolve_contact_pair ss_detail_resolve_contact_pair
#define restart_between ss_detail_restart_between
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
