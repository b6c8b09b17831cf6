// Accounts whose funds another system keeps.
export default {
  words: {},
  terms: {},
  messages: {},
};
