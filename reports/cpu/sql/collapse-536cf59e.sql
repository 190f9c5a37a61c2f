SELECT * FROM (
SELECT closing_check_id, closing, false_success = known_success AS success_right,
  register = known_register AS register_right, goes_on = known_to_go_on AS going_on_right, true AS synthetic
FROM closing_checks
)
