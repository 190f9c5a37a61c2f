SELECT DISTINCT place, experiment, arm, series, factor, level FROM runs
