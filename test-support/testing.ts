// For the tests of packages that do not depend on @kit/testing. It depends on most of them, so that would be a cycle.
export * from "@kit/testing";
