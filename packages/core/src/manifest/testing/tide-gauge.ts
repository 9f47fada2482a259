/** A manifest that uses every table of Turngate's own form. */
export const tideGauge = `[provider]
id = "tide_gauge"
version = "1.2.0"

[runtime]
command = ["node", "src/cli.mjs"]
env = { TIDE_UNITS = "metres" }

[permissions]
network = true
read = ["/srv/tides"]
secrets = ["TIDE_API_KEY"]

[[capabilities]]
id = "tide_forecast"
title = "Tide forecast"
status = "beta"
user_value = """
Tells a skipper when the harbour
is deep enough, in Málaga too."""
next_real_step = "Add a second harbour."
real_world_anchor = "Harbour tide board"
entry_command = "turngate capability show tide_forecast"

[[capabilities.implementations]]
protocol = "tide_v1"

[[capabilities.operations]]
id = "post_notice"
effect = "write"
idempotent = true
input_schema = "schemas/post-notice.json"
todo_title = "/title"

[[implements]]
capability_id = "harbour_log"
protocol = "log_v1"
`;
