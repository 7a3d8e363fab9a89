// Node's own `import()`. Vitest replaces the one in any file that it loads itself.
module.exports = (url) => import(url);
