"""What every feature runs on: the clock, the scheduler, workers, rate limits and errors."""
