// Client money, account statements and the firm's own bank accounts.
export default {
  words: {},
  terms: {},
  messages: {},
};
