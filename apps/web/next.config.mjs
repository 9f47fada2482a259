export default {
  poweredByHeader: false,
  devIndicators: false,
  images: { unoptimized: true },
  // The whole repository is checked at once by the `typecheck` script.
  typescript: { ignoreBuildErrors: true },
};
