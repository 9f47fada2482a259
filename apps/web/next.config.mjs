// Set here, so that it holds however the build is started.
process.env.NEXT_TELEMETRY_DISABLED = "1";

export default {
  poweredByHeader: false,
  devIndicators: false,
  allowedDevOrigins: ["127.0.0.1"],
  // Browsers ask for this between two pages, while neither names its icon.
  rewrites: async () => [{ source: "/favicon.ico", destination: "/icon.svg" }],
  images: { unoptimized: true },
  // The whole repository is checked at once by the `typecheck` script.
  typescript: { ignoreBuildErrors: true },
};
