// The part of JupyterLite's own worker that worker.js uses. The build copies that to kernel.js.

export class PyodideComlinkKernel {
  execute(request: { stop_on_error?: boolean }, parent: unknown): Promise<{ status: string }>;
}
