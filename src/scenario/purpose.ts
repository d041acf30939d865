/** What a command will do with a scenario, where that changes how it is read. */
export interface Purpose {
  /** Metrics that its options name, which may be a member's. */
  metrics?: string[];
  /** A test that it will put to each career. */
  find?: string;
  /** Whether it tries every strategy, played or not. */
  triesStrategies?: boolean;
}

/** The options that can name a metric. */
export interface MetricOptions {
  metric?: string;
  chances?: string;
  find?: string;
  maximise?: string;
  minimise?: string;
  payoff?: string;
  sharedPayoff?: string;
  precision?: string[] | Record<string, number>;
}

export function purposeOf(command: string | undefined, options: MetricOptions): Purpose {
  const { metric, chances, find, maximise, minimise, payoff, sharedPayoff, precision = [] } = options;
  const sharpened = Array.isArray(precision) ? precision.map((text) => text.split('=')[0]) : Object.keys(precision);
  const metrics = [metric, chances, maximise, minimise, payoff, sharedPayoff, ...sharpened].filter(
    (name) => name !== undefined,
  );
  return { metrics, find, triesStrategies: command === 'audit' };
}
