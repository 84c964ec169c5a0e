//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g}from"./chunk-AWTT5XQO.js";import"./chunk-7ZM7NJHE.js";export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-U3ZWGCOJ.js.map
