"""What every feature stands on: settings, the clock, errors, HTTP helpers, logs, jobs, flags and the stores."""
