"""What each family was trained to be asked. These are the models' interfaces: a change of wording moves the scores.

The fields are `instruction`, and the `width` and `height` of the space that the answer is in.
"""

import json
from string import Template

_COMPUTER_USE = {
    "type": "function",
    "function": {
        "name": "computer_use",
        "description": "Click on a screen with the mouse.\n* The screen's resolution is ${width}x${height}.\n"
        "* Click the center of the element, not its edge.",
        "parameters": {
            "properties": {
                "action": {"description": "The action to perform.", "enum": ["left_click"], "type": "string"},
                "coordinate": {"description": "(x, y): pixels from the left and the top edge.", "type": "array"},
            },
            "required": ["action", "coordinate"],
            "type": "object",
        },
    },
}

QWEN_SYSTEM = Template(f"""You are a helpful assistant.

# Tools

You may call one or more functions to assist with the user query.

You are provided with function signatures within <tools></tools> XML tags:
<tools>
{json.dumps(_COMPUTER_USE)}
</tools>

For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
<tool_call>
{{"name": <function-name>, "arguments": <args-json-object>}}
</tool_call>""")
"""Qwen's tool-calling frame, with the tool of its computer-use cookbook cut down to the click."""

QWEN = Template("$instruction")

MIMO = Template(
    'Locate UI components that match the command: "$instruction". '
    'Output a JSON in the format [{"bbox_2d": [...], "label": "{the_whole_command}"}, ...].'
)
"""As in the ScreenSpot task of XiaomiMiMo/lmms-eval."""

UI_TARS = Template(
    "Output only the coordinate of one point in your response. What element matches the following task: $instruction"
)
"""As in the README of bytedance/UI-TARS for its first version, which its makers say also holds for 1.5."""

PIXELS = Template(
    "This screenshot is $width pixels wide and $height high. Where should one click for the following?\n"
    "$instruction\n"
    "Answer only with (x, y), in pixels from the top left corner."
)
