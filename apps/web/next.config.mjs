// Set here, so that it holds however the build is started.
process.env.NEXT_TELEMETRY_DISABLED = "1";

export default {
  poweredByHeader: false,
  devIndicators: false,
  allowedDevOrigins: ["127.0.0.1"],
  images: { unoptimized: true },
  // The whole repository is checked at once by the `typecheck` script.
  typescript: { ignoreBuildErrors: true },
};
