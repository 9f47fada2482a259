export default {
  poweredByHeader: false,
  devIndicators: false,
  allowedDevOrigins: ["127.0.0.1"],
  images: { unoptimized: true },
  // The whole repository is checked at once by the `typecheck` script.
  typescript: { ignoreBuildErrors: true },
};
