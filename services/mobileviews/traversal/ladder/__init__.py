"""Gets an app past its walls, by the cheapest rung that works: the job's account, the model, a person."""
