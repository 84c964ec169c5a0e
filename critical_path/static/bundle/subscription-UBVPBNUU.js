//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g}from"./chunk-J726Y36R.js";import"./chunk-VJWF4IIJ.js";export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-UBVPBNUU.js.map
