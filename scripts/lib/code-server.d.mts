export interface CodeServer {
  addressOf(folder: string | null, payload?: Record<string, string>): string;
  stop(): void;
}

export function ensureCodeServer(): string[] | undefined;

export function startCodeServer(options: {
  home: string;
  vsix?: string;
  password?: string;
  settings?: object;
  isRestricted?: boolean;
}): Promise<CodeServer>;
