name: Publish

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  publish:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: read
      # With this, npm proves who publishes and signs the provenance, so no token is stored.
      id-token: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: Name this repository in each package, as provenance requires
        run: |
          for folder in packages/*; do
            npm pkg set --workspace "$folder" repository.type=git repository.directory="$folder" \
              repository.url="git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
          done
      - run: npm run release -- --tag "$GITHUB_REF_NAME"
      - name: Publish the packed packages
        run: |
          for tarball in ./release/*.tgz; do
            npm publish "$tarball" --provenance --access public
          done
