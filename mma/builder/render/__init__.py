"""From one step and one payload to a case: design, place, draw and composite."""
