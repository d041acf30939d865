title: Benchmark band
ruleset: revised
policy: { dump: freeRides >= 3 }
