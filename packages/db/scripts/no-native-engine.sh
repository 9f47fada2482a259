#!/bin/sh
# Stands in for Prisma's downloaded schema engine. It must fail, or a check could pass unchecked.
echo "This project has no native Prisma engine. Use db:migration or db:drift (CONTRIBUTING.md)." >&2
exit 1
