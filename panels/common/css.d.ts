// Style sheets are imported for the bundler, and give the code nothing.
declare module '*.css';
