// The cave and the replay of data/example.bd.
export const EXAMPLE_CODE =
  "RFcave100hUFC120006owuTnYyMyJn5Ohj1xfVKsxQDWZDBGQky3NvQfHM";
