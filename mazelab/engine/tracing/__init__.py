"""Recording a search from outside, so that it can be played back."""
