// Where an engine computes. Importing this module loads neither TensorFlow nor ONNX Runtime.

export const deviceNames = ["cpu", "webgpu", "cuda"] as const;
export type DeviceName = (typeof deviceNames)[number];
export type GpuName = Exclude<DeviceName, "cpu">;

const NEEDS: Record<GpuName, string> = {
  webgpu: "It needs a GPU with a Vulkan, Metal or Direct3D 12 driver, and on Linux the Vulkan loader (libvulkan1).",
  cuda: "It needs an NVIDIA GPU on Linux x64, CUDA 12, cuDNN 9 and ONNX Runtime's CUDA provider, which is a separate download.",
};

/** A device that was asked for cannot be used. */
export class MissingDevice extends Error {
  override name = "MissingDevice";

  constructor(device: GpuName, host: string, reason: string) {
    super(`The device ${device} cannot be used on ${host}: ${reason}. ${NEEDS[device]} See docs/gpus.md.`);
  }
}

/** Sets what a GPU's libraries read from the environment when they start. */
export function prepareFor(device: GpuName): void {
  const { env } = process;
  // Recent cards would otherwise round the factors of each product to 10 bits.
  if (device === "cuda") env.NVIDIA_TF32_OVERRIDE ??= "0";
  // Without a GPU, Vulkan would settle for a driver that imitates one on the processor. Such a driver must be named.
  else if (!env.VK_ICD_FILENAMES && !env.VK_DRIVER_FILES) env.VK_LOADER_DRIVERS_DISABLE ??= "*lvp*,*swiftshader*";
}
